"""What format 3 changed in the three printed games. It works on plain JSON."""

from sawbones.saves.format_2 import Record


def upgrade_patient(patient: Record) -> None:
    """Each game is known by a key that only its patients have."""
    if "bashing_lost" in patient:
        patient["out_at_zero"] = False
    elif "physician" in patient:
        patient |= {"rested_at": 0, "surroundings": 0}
        for track in ("physical", "mental"):
            patient[track]["excess"] = {}
    elif "tier" in patient:
        for pool in ("blood", "sweat", "tears"):
            patient[pool]["cut_from"] = []


def upgrade_inputs(action: str, inputs: Record) -> None:
    """A head shot in The Sirius Galaxy was always Bashing, and one on record stays so."""
    if action == "hit" and inputs.get("damage") == "head":
        inputs["damage"] = "shocked_head"


def upgrade_house_rules(house_rules: Record) -> None:
    """The Foregone Trail's are known by a key that only they have."""
    if "count_supplies" in house_rules:
        house_rules["camp_recovery"] = [0, 0, 0]
