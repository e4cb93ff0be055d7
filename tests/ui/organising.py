"""What an organiser does on the evening's page."""


def entries(button):
    button.menu().aboutToShow.emit()
    return {action.text().replace("&", ""): action for action in button.menu().actions() if action.text()}


def pick(button, text):
    entries(button)[text].trigger()


def tool(player, row, name):
    teams = player.window.evening_page.teams
    player.click_row(teams.entrants, row)
    getattr(teams, name).trigger()


def side_of(player, team):
    cards = player.window.evening_page.round.cards
    return next(side for card in cards for side in card.sides if side.team == team)


def move(player, team, text):
    pick(side_of(player, team).move_button, text)
