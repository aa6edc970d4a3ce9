#include "session/word_source.h"

#include "words/languages.h"
#include "words/theme_packs.h"

#include <QFileInfo>

namespace wordhall {
namespace {

QStringList sourceKindNames()
{
    return {"built-in", "theme", "pack", "file", "missed"};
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
        return language == u"en" ? tierName(tier) : language + u'/' + tierName(tier);
    if (kind == Kind::Missed && language != u"en")
        return "missed:" + language + u'/' + name;
    // A file is known by its name alone, so its table follows it to another folder or computer.
    return sourceKindNames().at(int(kind)) + u':' +
           (kind == Kind::File ? QFileInfo(name).fileName() : name);
}

QString WordSource::describe(const QString& key, const QString& title)
{
    if (key.startsWith("theme:"))
        return themePackTitle(key.section(u':', 1));
    if (key.startsWith("missed:"))
        return tr("Missed words");
    const std::optional<Tier> tier = tierFromName(key.section(u'/', -1));
    if (key.contains(u':') || !tier)
        return title.isEmpty() ? tr("Untitled pack") : title;
    const QString name =
        QStringList{tr("Everyday words"), tr("Tricky words"), tr("Whole dictionary")}.at(
            int(*tier));
    return key.contains(u'/') ? name + " · " + nativeLanguageName(key.section(u'/', 0, 0)) : name;
}

QJsonObject WordSource::toJson() const
{
    return {{"kind", sourceKindNames().at(int(kind))},
            {"name", name},
            {"language", language},
            {"tier", tierName(tier)},
            {"layout", layout ? layoutName(*layout) : QString()}};
}

WordSource WordSource::fromJson(const QJsonValue& json)
{
    return {Kind(std::max<qsizetype>(0, sourceKindNames().indexOf(json["kind"].toString()))),
            json["name"].toString(), json["language"].toString(),
            tierFromName(json["tier"].toString()).value_or(Tier::Everyday),
            layoutFromName(json["layout"].toString())};
}

} // namespace wordhall
