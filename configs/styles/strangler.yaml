format: 1
about: Goes for the throat.
leaning: {grab_throat: 10, choke: 10, approach: 4, throw: -3, retreat: -3}
