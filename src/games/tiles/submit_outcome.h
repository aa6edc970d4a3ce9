#pragma once

namespace wordhall {

/// What came of a word that a player entered.
enum class SubmitOutcome { Found, Repeated, TooShort, NotInHand, NotAWord, NotPlaying };

} // namespace wordhall
