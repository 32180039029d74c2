"""The web page and its JSON API. `server.create_app` puts the parts together.

guard, refusals        what is refused, and how that is said
language               each request speaks the language that it asks for
notices                what a file's reader warns of
amendments, limits     changes to the rules, a value at a time; what each field accepts
table, rulings       a fight with the people and autopilots who run it
store, library         saved fights; saved fighters, scenes and rules
analyst, worker        solves and forecasts, kept out of the way of moves
views, advice          fights and the coach's words, as the API shows them
routes/                the API
share/                 a second listener, for the players' own devices
site, static/              the page: plain ES modules and CSS
"""
