#pragma once

#include "storage/deck_store.h"
#include "storage/list_copies.h"
#include "storage/my_words.h"
#include "storage/pack_library.h"
#include "storage/preferences.h"
#include "storage/progress_store.h"
#include "storage/save_store.h"
#include "storage/score_store.h"

#include <QTimer>

namespace wordhall {

/// Everything that Wordhall keeps for its user. Nothing is created until there is something to
/// keep.
class Storage : public QObject {
    Q_OBJECT

public:
    /// In WORDHALL_HOME if that is set, else in the platform's standard places.
    Storage();
    explicit Storage(const QString& folder);
    ~Storage() override;

    const QString& folder() const { return m_folder; }
    Preferences& preferences() { return m_preferences; }
    ScoreStore& scores() { return m_scores; }
    SaveStore& saves() { return m_saves; }
    DeckStore& decks() { return m_decks; }
    PackLibrary& packs() { return m_packs; }
    MyWords& myWords() { return m_myWords; }
    ProgressStore& progress() { return m_progress; }
    const ListCopies& listCopies() const { return m_listCopies; }

    /// The ids of the list copies that saved games play on.
    QStringList listCopiesInUse();
    /// Deletes the old list copies that no saved game needs.
    void pruneListCopies() { m_listCopies.prune(listCopiesInUse()); }
    /// Tries again to write what could not be written. True if nothing is left.
    bool flush();

signals:
    /// Something that the user should know: a file was recovered, or could not be written.
    void notice(const QString& message);

private:
    Storage(QString folder, const QString& settingsFolder);
    NoticeSink sink();

    QString m_folder;
    QString m_lastNotice;
    QTimer m_retry;
    Preferences m_preferences;
    ScoreStore m_scores;
    SaveStore m_saves;
    DeckStore m_decks;
    PackLibrary m_packs;
    MyWords m_myWords;
    ProgressStore m_progress;
    ListCopies m_listCopies;
};

} // namespace wordhall
