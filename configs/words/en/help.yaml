help:
  randori:
    about: An AI opponent, coach and balance analyser for tabletop close combat.
    version: Show the version.
  shared:
    lang: English or Russian. RANDORI_LANG sets the default.
