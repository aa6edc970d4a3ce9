#include "session/spelling_variety.h"

#include "words/languages.h"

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

} // namespace wordhall
