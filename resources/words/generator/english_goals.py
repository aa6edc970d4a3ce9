"""The English words that have the shape of a Solo goal."""

import english_forms
import review_lists
import scowl
from lexicon import Familiarity, Lexicon


def _regular_inflections(lexicon: Lexicon) -> set[str]:
    found = {
        form
        for form, bases in english_forms.bases().items()
        if any(form in english_forms.regular_forms(*base) for base in bases)
        and not form.endswith("men")
    }
    # WordNet lacks newer words and uses, as in "emojis" and "texted".
    for word, tier in lexicon.familiarity.items():
        if tier <= Familiarity.UNCOMMON and len(word) > 2:
            found.update(english_forms.regular_forms(word, "v"))
    return found


def candidates(lexicon: Lexicon) -> set[str]:
    own_right = lexicon.everyday | lexicon.tricky | review_lists.words("en", "base_words")
    inflected = _regular_inflections(lexicon) - own_right
    # Everyone plays the same daily rack, so no goal is a spelling of one country alone.
    regional = scowl.levels(scowl.ALL_SPELLINGS).keys() - scowl.levels(scowl.SHARED).keys()
    return lexicon.familiarity.keys() - inflected - regional
