"""The web page and its JSON API. `server.create_app` puts the parts together.

library/     saved fighters, scenes, rules and models
table/       fights in progress, their views and forecasts
practice/    drills, progress and crib sheets
balance/     the designer's reports
share/       a second listener, for the players' own devices
static/      the page: plain ES modules and CSS

Each part has its own routes. The modules beside this one serve all the parts.
"""
