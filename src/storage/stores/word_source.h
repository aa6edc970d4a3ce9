#pragma once

#include "formats/word_list_reader.h"
#include "words/word_repository.h"

#include <QJsonObject>

namespace wordhall {

/// Where a game's words come from.
struct WordSource {
    Q_DECLARE_TR_FUNCTIONS(WordSource)

public:
    enum class Kind { BuiltIn, Theme, Pack, File, Missed, Assignment, Lesson };

    Kind kind = Kind::BuiltIn;
    /// A theme's, pack's, lesson's or assignment's id, a file's path, or the id of the player whose
    /// missed words these are.
    QString name;
    /// May be empty for a file, which then names its own or is taken for English.
    QString language = QStringLiteral("en");
    Tier tier = Tier::Everyday;
    std::optional<Layout> layout;
    /// What WordFileStore knows a file as. Until it has been asked, the file's name stands in.
    QString fileId;
    /// In place of a player's missed words, those that are due for review.
    bool isDue = false;
    ReadChoices choices;
    /// Only the entries of this category, if it is not empty.
    QString category;

    static WordSource builtIn(const QString& language, Tier tier);
    static WordSource file(const QString& path, const QString& language = {},
                           std::optional<Layout> layout = std::nullopt);

    /// How a file is to be read.
    ReadOptions readOptions(const ProgressReport& progress = {}) const
    {
        return {layout, language, progress, choices};
    }

    /// Names the source's score table and deck: "everyday", "de/tricky", "file:week 3.txt". A
    /// category has its own.
    QString key() const;
    /// A key in words. `title` is the stored name of a pack or file.
    static QString describe(const QString& key, const QString& title);
    static QString describePack(const QString& title);

    bool operator==(const WordSource&) const = default;

    QJsonObject toJson() const;
    static WordSource fromJson(const QJsonValue& json);
};

/// Whose missed words a key names; empty for any other source.
QString missedWordsOwner(const QString& key);
QString withMissedWordsOwner(const QString& key, const QString& owner);

} // namespace wordhall
