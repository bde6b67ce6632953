"""What a tab shows once another tab has taken over."""

from htpy import Node, div, p

from sawbones.ui.commands import campaigns
from sawbones.ui.parts.controls import does
from sawbones.ui.sheets.frame import sheet_title


def elsewhere_sheet() -> Node:
    about = "Only one tab can keep the campaigns at a time, so that neither overwrites the other."
    return div(".sheet.blocking")[
        div(".sheet-head")[sheet_title("Sawbones is open in another tab")],
        div(".sheet-foot")[
            p[about], does(campaigns.take_over, "", "button primary whole")["Use it here"]
        ],
    ]
