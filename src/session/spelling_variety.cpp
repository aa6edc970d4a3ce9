#include "session/spelling_variety.h"

#include "words/languages.h"
#include "words/variety.h"

#include <QLocale>

namespace wordhall {

QString spellingVariety(const Preferences& preferences, const QString& language)
{
    if (QString chosen = preferences.get(preference::spellingVariety); !chosen.isEmpty())
        return chosen;
    const QString territory = QLocale::territoryToCode(QLocale::system().territory());
    const QMap<QString, QStringList>& varieties = languageInfo(language).varieties;
    for (auto variety = varieties.begin(); variety != varieties.end(); ++variety) {
        if (variety->contains(territory))
            return variety.key();
    }
    return {};
}

void followSpellingVariety(Preferences& preferences)
{
    const auto follow = [&preferences] {
        for (const QString& language : builtInLanguages())
            setVarietyOfTexts(language, spellingVariety(preferences, language));
    };
    follow();
    QObject::connect(&preferences, &Preferences::changed, [follow](const QString& key) {
        if (key == QLatin1String(preference::spellingVariety.key))
            follow();
    });
}

} // namespace wordhall
