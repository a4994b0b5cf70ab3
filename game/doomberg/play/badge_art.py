"""Where each badge's rosette is."""

_ON_THE_FIRST_SHEET = (
    *("minimalist", "rube-goldberg-master", "precision-engineer", "domino-effect"),
    *("no-direct-hit", "variety-show", "perfect-score", "secret"),
)


def badge_sprite(badge: str) -> str:
    return f"{'doomberg' if badge in _ON_THE_FIRST_SHEET else 'doomberg-gadgets'}/badge-{badge}"
