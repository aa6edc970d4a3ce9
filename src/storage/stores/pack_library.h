#pragma once

#include "formats/packs/pack_file.h"
#include "storage/store.h"

namespace wordhall {

/// The user's own word packs.
class PackLibrary : public FileStore {
    Q_DECLARE_TR_FUNCTIONS(PackLibrary)

public:
    /// Packs are saved on every edit, which must stay quick. Longer lists are played as files.
    static constexpr int largestPack = 10'000;

    explicit PackLibrary(Storage& storage);

    QList<WordPack> packs();
    std::optional<WordPack> pack(const QString& id);
    /// `title`, with a number if a pack with words has it already.
    QString freeTitle(const QString& title);
    /// A free title for a list that brings none.
    QString datedTitle();
    /// Replaces the pack with this id. One with no id gets a new one, which is returned.
    QString save(WordPack pack);
    /// Stores what `edited` changes in `original`, and keeps what another window has changed
    /// meanwhile. Returns the pack as it now stands.
    WordPack saveEdits(const WordPack& original, const WordPack& edited);
    void remove(const QString& id);
    /// Adds a pack from elsewhere and returns its id. An equal pack is not added again, and one
    /// that differs from its namesake is kept beside it.
    QString import(WordPack pack);
    /// Imports every pack of another packs file.
    void merge(const QJsonObject& other) override;
};

/// Whether two packs differ at most in their ids.
bool isSamePack(const WordPack& left, const WordPack& right);

} // namespace wordhall
