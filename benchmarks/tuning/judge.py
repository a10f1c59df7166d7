"""Fits `hard`'s judgement of positions: a softmax over the seats, to temporal differences."""

LOOK_AHEAD = 0.6
"""How much of a position's target is the next one's target, rather than its estimate."""
SHRINKAGE = 0.5


def fit(games: list[dict]) -> dict[str, tuple[float, float]]:
    import numpy as np

    games = [game for game in games if game["turns"]]
    names = list(games[0]["turns"][0][1][0])
    most = max(len(game["shares"]) for game in games)
    rows, targets, seated, last = [], [], [], []
    for game in games:
        empty = most - len(game["shares"])
        for at, (late, seats) in enumerate(game["turns"]):
            values = np.array([[seat[name] for name in names] for seat in seats], float)
            rows.append(
                np.pad(np.hstack([values * late, values * (1 - late)]), [(0, empty), (0, 0)])
            )
            targets.append(game["shares"] + [0] * empty)
            seated.append([1] * len(seats) + [0] * empty)
            last.append(at == len(game["turns"]) - 1)
    rows, targets, seated = np.array(rows), np.array(targets, float), np.array(seated)
    figures = np.zeros(rows.shape[2])

    def chances():
        scores = rows @ figures
        odds = np.exp(scores - scores.max(1, keepdims=True)) * seated
        return odds / odds.sum(1, keepdims=True)

    for step in range(14):
        now = chances()
        for at in reversed(range(len(rows)) if step > 5 else ()):
            if not last[at]:
                targets[at] = LOOK_AHEAD * targets[at + 1] + (1 - LOOK_AHEAD) * now[at + 1]
        # One step of Newton's method.
        centred = (rows - (now[:, :, None] * rows).sum(1, keepdims=True)).reshape(-1, len(figures))
        curvature = (centred * now.reshape(-1, 1)).T @ centred + SHRINKAGE * np.eye(len(figures))
        figures += np.linalg.solve(
            curvature, centred.T @ (targets - now).ravel() - SHRINKAGE * figures
        )
    ends, earlies = figures.round(2).reshape(2, -1).tolist()
    return dict(zip(names, zip(ends, earlies, strict=True), strict=True))
