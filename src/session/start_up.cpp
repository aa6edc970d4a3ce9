#include "session/start_up.h"

#include "words/built_in_data.h"
#include "words/languages.h"

#include <QLocale>
#include <QTranslator>

#include <csignal>

static void linkTranslations()
{
    Q_INIT_RESOURCE(translations);
}

namespace wordhall {

void startUp()
{
    // Both programs take one name, so that they share one data folder.
    QCoreApplication::setApplicationName(QStringLiteral("wordhall"));
    QCoreApplication::setApplicationVersion(QStringLiteral(WORDHALL_VERSION));
#ifdef SIGXFSZ
    // A file size quota should fail one write, not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    installTranslations(QStringLiteral("en"));
}

void installTranslations(const QString& language)
{
    linkTranslations();
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString qtStrings =
        language == u"en" ? QString() : languageFilePath("qtbase_" + language + ".qm");
    for (const QString& path :
         {qtStrings, QString(":/translations/wordhall_" + language + ".qm")}) {
        auto translator = std::make_unique<QTranslator>(application);
        if (!path.isEmpty() && translator->load(path))
            QCoreApplication::installTranslator(translator.release());
    }
}

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        QString code = tag.section(u'-', 0, 0);
        if (builtInLanguages().contains(code))
            return code;
    }
    return QStringLiteral("en");
}

Result<quint64> parseSeed(const QString& text)
{
    bool isNumber = false;
    const quint64 seed =
        text.startsWith(u'-') ? quint64(text.toLongLong(&isNumber)) : text.toULongLong(&isNumber);
    if (isNumber)
        return seed;
    return Problem{
        .cause = QCoreApplication::translate("StartUp", "The seed “%1” is not a whole number.")
                     .arg(text)};
}

} // namespace wordhall
