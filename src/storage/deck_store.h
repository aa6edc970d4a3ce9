#pragma once

#include "storage/stored_file.h"

namespace wordhall {

/// The words that each deck has dealt since its last reshuffle.
class DeckStore {
public:
    DeckStore(const QString& folder, NoticeSink notify);
    StoredFile& file() { return m_file; }

    QStringList history(const QString& deck);
    void setHistory(const QString& deck, const QStringList& words);
    /// Takes in the decks of another decks file that this one lacks.
    void merge(const QJsonObject& other);

private:
    StoredFile m_file;
};

} // namespace wordhall
