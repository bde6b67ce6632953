"""What "How deadly is it?" takes for granted in The Sirius Galaxy."""

from sawbones.engine.game.assumptions import Assumptions

ASSUMPTIONS = Assumptions(
    said="If {name} fails a deadly critical roll, you choose death.",
    given={"verdict": "death"},
    ignore=("daze_roll", "out_roll"),
)
