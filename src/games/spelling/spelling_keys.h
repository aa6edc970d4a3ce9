#pragma once

#include "words/deck.h"

#include <QString>

namespace wordhall {

/// What an on-screen keyboard needs to spell a deck's words: whole alphabets in capitals, then the
/// language's accented letters and the signs that join words, so that it gives no word away.
QString spellingKeysFor(const Deck& deck);

} // namespace wordhall
