format: 1
about: Wants a grip on the body and a throw.
leaning: {grab: 10, throw: 10, approach: 4, grab_throat: -3, retreat: -3}
