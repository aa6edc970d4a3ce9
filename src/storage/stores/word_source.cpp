#include "storage/stores/word_source.h"

#include "storage/stores/stored_choices.h"
#include "words/languages.h"
#include "words/theme_packs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wordhall {
namespace {

constexpr std::pair<WordSource::Kind, const char*> sourceKinds[] = {
    {WordSource::Kind::BuiltIn, "built-in"}, {WordSource::Kind::Theme, "theme"},
    {WordSource::Kind::Pack, "pack"},        {WordSource::Kind::File, "file"},
    {WordSource::Kind::Missed, "missed"},    {WordSource::Kind::Assignment, "assignment"},
    {WordSource::Kind::Lesson, "lesson"}};

constexpr QStringView categoryMark = u" \u25B8 ";

QString sourceKindName(WordSource::Kind kind)
{
    for (const auto& [known, name] : sourceKinds) {
        if (known == kind)
            return QLatin1String(name);
    }
    return {};
}

WordSource::Kind sourceKindNamed(const QString& wanted)
{
    for (const auto& [kind, name] : sourceKinds) {
        if (wanted == QLatin1String(name))
            return kind;
    }
    return WordSource::Kind::BuiltIn;
}

QString tierTitle(Tier tier)
{
    switch (tier) {
    case Tier::Everyday:
        return WordSource::tr("Everyday words");
    case Tier::Tricky:
        return WordSource::tr("Harder words");
    default:
        return WordSource::tr("Whole dictionary");
    }
}

} // namespace

WordSource WordSource::builtIn(const QString& language, Tier tier)
{
    return {Kind::BuiltIn, {}, language, tier};
}

WordSource WordSource::file(const QString& path, const QString& language,
                            std::optional<Layout> layout)
{
    return {Kind::File, path, language, Tier::Everyday, layout};
}

QString WordSource::key() const
{
    if (kind == Kind::BuiltIn)
        return language == u"en" ? enumName(tier) : language + u'/' + enumName(tier);
    if ((kind == Kind::Missed || kind == Kind::Theme || kind == Kind::Lesson) && language != u"en")
        return sourceKindName(kind) + u':' + language + u'/' + name;
    const QString part = category.isEmpty() ? QString() : categoryMark.toString() + category;
    if (kind == Kind::File)
        return "file:" + (fileId.isEmpty() ? QFileInfo(name).fileName() : fileId) + part;
    return sourceKindName(kind) + u':' + name + part;
}

QString WordSource::describe(const QString& key, const QString& title)
{
    if (const qsizetype mark = key.indexOf(categoryMark); mark > 0)
        return describe(key.first(mark), title) + " · " + key.sliced(mark + categoryMark.size());
    if (key.startsWith("theme:")) {
        const QString id = key.section(u':', 1);
        return id.contains(u'/') ? themePackTitle(id.section(u'/', 1)) + " · " +
                                       nativeLanguageName(id.section(u'/', 0, 0))
                                 : themePackTitle(id);
    }
    if (key.startsWith("missed:"))
        return tr("Missed words");
    if (key.startsWith("file:") && title.isEmpty())
        return key.section(u':', 1);
    const std::optional<Tier> tier = enumFromName<Tier>(key.section(u'/', -1));
    if (key.contains(u':') || !tier)
        return describePack(title);
    const QString name = tierTitle(*tier);
    return key.contains(u'/') ? name + " · " + nativeLanguageName(key.section(u'/', 0, 0)) : name;
}

QString WordSource::describePack(const QString& title)
{
    return title.isEmpty() ? tr("Untitled pack") : title;
}

QJsonObject WordSource::toJson() const
{
    return {{"kind", sourceKindName(kind)},
            {"name", name},
            {"language", language},
            {"tier", enumName(tier)},
            {"layout", layout ? enumName(*layout) : QString()},
            {"fileId", fileId},
            {"due", isDue},
            {"choices", choicesToJson(choices)},
            {"category", category}};
}

WordSource WordSource::fromJson(const QJsonValue& json)
{
    return {sourceKindNamed(json["kind"].toString()),
            json["name"].toString(),
            json["language"].toString(),
            enumFromName<Tier>(json["tier"].toString()).value_or(Tier::Everyday),
            enumFromName<Layout>(json["layout"].toString()),
            json["fileId"].toString(),
            json["due"].toBool(),
            choicesFromJson(json["choices"]),
            json["category"].toString()};
}

QString missedWordsOwner(const QString& key)
{
    if (!key.contains(u"missed:"))
        return {};
    // A deck's key puts the deck's name first.
    static const QRegularExpression missed(
        QStringLiteral(R"(\A(?:[a-z0-9-]+\|)*missed:(?:[a-z]{2,3}/)?(.+))"));
    return missed.match(key).captured(1);
}

QString withMissedWordsOwner(const QString& key, const QString& owner)
{
    const QString before = missedWordsOwner(key);
    return before.isEmpty() ? key : key.chopped(before.size()) + owner;
}

} // namespace wordhall
