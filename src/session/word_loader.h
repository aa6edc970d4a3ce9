#pragma once

#include "core/progress_report.h"
#include "formats/word_list_reader.h"
#include "storage/storage.h"

namespace wordhall {

/// A source's words, ready to play.
struct OpenWords : SavedWords {
    WordRepository words;
    /// What the user should know about how the list was read.
    QStringList report;
    /// Those of the whole list, whichever one is in play.
    QStringList categories;

    QString description() const { return WordSource::describe(source.key(), title); }
    /// Asks which file this is, before anything is stored under its key.
    void identify(Storage& storage);
};

/// Gathers what it needs from Storage when it is made; load() may then run on any thread.
class WordLoader {
    Q_DECLARE_TR_FUNCTIONS(WordLoader)

public:
    enum class Purpose { Lookup, Game };

    /// A game's list is copied, so that its save outlives the file.
    WordLoader(Storage& storage, WordSource source, Purpose purpose = Purpose::Game);
    /// The words of a saved game, with the options that it was started with.
    static WordLoader forSave(Storage& storage, const SavedWords& saved);

    const WordSource& source() const { return m_source; }
    WordOptions& options() { return m_options; }
    /// Uses a list that has been read already.
    void setList(WordList list) { m_list = std::move(list); }
    /// Uses the copy that was kept of a list.
    void setCopy(const QString& copyId) { m_copyId = copyId; }
    /// Whether load() may take long enough to be noticed.
    bool isSlow() const { return m_source.kind == WordSource::Kind::File || m_log; }

    Result<OpenWords> load(const ProgressReport& progress = {}) const;

private:
    void gatherStoredList(Storage& storage);
    Result<WordList> readList(const ProgressReport& progress) const;

    WordSource m_source;
    Purpose m_purpose;
    ListCopies m_copies;
    WordOptions m_options;
    std::optional<WordList> m_list;
    /// For missed words.
    std::optional<ProgressReader> m_log;
    bool m_drills = true;
    QString m_title;
    QString m_copyId;
};

/// Whether a source names a file or a pack that no longer exists.
bool isGone(Storage& storage, const WordSource& source);

/// The language of the built-in words: the chosen one, else that of the interface.
QString wordLanguage(const Preferences& preferences);
QString interfaceLanguage(const Preferences& preferences);

} // namespace wordhall
