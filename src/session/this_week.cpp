#include "session/this_week.h"

#include "session/pupil_work.h"
#include "words/course.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace wordhall {

std::optional<WordSource> thisWeek(Storage& storage, const Profile& player)
{
    if (const QList<Assignment> sets = weeksListsOf(storage, player); !sets.isEmpty())
        return sourceOf(sets.first());
    const QString pinned = player.get(player_setting::thisWeek);
    if (pinned.isEmpty())
        return std::nullopt;
    if (const std::optional<WordPack> pack = storage.packs().pack(pinned))
        return WordSource{WordSource::Kind::Pack, pack->id, pack->language};
    const WordSource list = WordSource::fromJson(QJsonDocument::fromJson(pinned.toUtf8()).object());
    const bool isThere = list.kind == WordSource::Kind::Theme ||
                         list.kind == WordSource::Kind::Lesson ||
                         (list.kind == WordSource::Kind::File && QFileInfo::exists(list.name));
    return isThere ? std::optional(list) : std::nullopt;
}

void pinThisWeek(Storage& storage, const Profile& player, const std::optional<WordSource>& list)
{
    QString pinned;
    if (list && list->kind == WordSource::Kind::Pack)
        pinned = list->name;
    else if (list)
        pinned = QString::fromUtf8(QJsonDocument(list->toJson()).toJson(QJsonDocument::Compact));
    storage.players().set(player, player_setting::thisWeek, pinned);
}

bool canBePinned(const WordSource& list)
{
    return list.kind != WordSource::Kind::BuiltIn && list.kind != WordSource::Kind::Missed &&
           list.kind != WordSource::Kind::Assignment;
}

QString titleOfList(Storage& storage, const WordSource& list)
{
    if (const std::optional<Assignment> set = storage.classes().assignment(list.name))
        return WordSource::describePack(set->list.title);
    if (list.kind == WordSource::Kind::Lesson)
        return Course::of(list.language).pack(list.name).value_or(WordPack()).title;
    return WordSource::describe(list.key(),
                                storage.packs().pack(list.name).value_or(WordPack()).title);
}

} // namespace wordhall
