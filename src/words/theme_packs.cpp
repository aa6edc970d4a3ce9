#include "words/theme_packs.h"

#include "words/built_in_data.h"
#include "words/variety.h"

namespace wordhall {
namespace {

struct Theme {
    const char* id;
    const char* title;
};

constexpr Theme packThemes[] = {
    {"animals", QT_TRANSLATE_NOOP("ThemePacks", "Animals")},
    {"body", QT_TRANSLATE_NOOP("ThemePacks", "The body")},
    {"food", QT_TRANSLATE_NOOP("ThemePacks", "Food")},
    {"jobs", QT_TRANSLATE_NOOP("ThemePacks", "Jobs")},
    {"music", QT_TRANSLATE_NOOP("ThemePacks", "Music")},
    {"nature", QT_TRANSLATE_NOOP("ThemePacks", "Nature")},
    {"school", QT_TRANSLATE_NOOP("ThemePacks", "School")},
    {"space", QT_TRANSLATE_NOOP("ThemePacks", "Space")},
    {"sports", QT_TRANSLATE_NOOP("ThemePacks", "Sports")},
    {"travel", QT_TRANSLATE_NOOP("ThemePacks", "Travel")},
};

} // namespace

QStringList themePackIds()
{
    QStringList ids;
    for (const Theme& theme : packThemes)
        ids.append(QLatin1String(theme.id));
    return ids;
}

QString themePackTitle(const QString& id)
{
    for (const Theme& theme : packThemes) {
        if (id == QLatin1String(theme.id))
            return QCoreApplication::translate("ThemePacks", theme.title);
    }
    return {};
}

std::optional<WordPack> themePack(const QString& id, const QString& language,
                                  const QString& variety)
{
    if (!themePackIds().contains(id))
        return std::nullopt;
    const QStringList lines = wordDataLines(language, "themes/" + id + ".txt");
    if (lines.isEmpty() && language != u"en")
        return themePack(id);
    WordPack pack{id, themePackTitle(id), language};
    const std::map<QString, QString> respelt = respellings(language, variety);
    for (const QString& line : lines) {
        const QString word = line.section(u'\t', 0, 0);
        pack.rows.append({respelt.contains(word) ? respelt.at(word) : word,
                          inOwnVariety(line.section(u'\t', 1), language)});
    }
    return pack;
}

} // namespace wordhall
