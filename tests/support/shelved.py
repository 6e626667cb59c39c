"""Opening a page about a match that is already saved."""


def open_page(open_tab, match, address):
    """`{key}` in the address stands for the match's key."""
    tab = open_tab("#/nowhere")
    key = tab.run(tab.app.games.add(match, over=match.step.over))
    tab.go(address.format(key=key))
    return tab


def way_back(tab):
    return tab.find(id="way-back")[0]["href"]
