format: 1
about: Keeps its distance, gets out of grips and gets back on its feet.
leaning: {retreat: 4, escape: 8, stand: 8, intercept: 4, approach: -4, grab: -2}
