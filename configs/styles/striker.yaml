format: 1
about: Would rather hit than hold.
leaning: {strike: 8, intercept: 4, grab: -4, grab_throat: -4}
