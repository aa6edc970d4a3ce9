#pragma once

#include "../words/word_samples.h"
#include "words/deck.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace wordhall::testing {

inline Deck deckOf(const WordRepository& words)
{
    return {words, words.secrets(Tier::Everyday)};
}

/// A model's state after a trip through text, as a save file gives it back.
template <typename Model>
QJsonObject savedState(const Model& model)
{
    return QJsonDocument::fromJson(QJsonDocument(model.toJson()).toJson()).object();
}

} // namespace wordhall::testing
