#include "words/built_in_data.h"

#include "words/languages.h"

#include <QFile>
#include <QMutex>
#include <QResource>

#include <map>

// Resources in a static library are linked only if something names them, outside any namespace.
static void linkWordResources()
{
    Q_INIT_RESOURCE(word_index);
    Q_INIT_RESOURCE(word_texts);
}

namespace wordhall {
namespace {

struct OpenLexicon {
    QFile file;
    std::optional<Lexicon> lexicon;
};

QByteArrayView mapLexicon(const QString& language, QFile& file)
{
    if (language == u"en") {
        linkWordResources();
        const QResource resource(QStringLiteral(":/words/en.lexicon"));
        return {resource.data(), qsizetype(resource.size())};
    }
    file.setFileName(languageFilePath(language + ".lexicon"));
    const bool opened = !file.fileName().isEmpty() && file.open(QIODevice::ReadOnly);
    const uchar* bytes = opened ? file.map(0, file.size()) : nullptr;
    return bytes ? QByteArrayView(bytes, file.size()) : QByteArrayView();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QString languageFilePath(const QString& name)
{
    const QString programFolder = QCoreApplication::applicationDirPath();
    for (const char* folder :
         {"/../share/wordhall/languages/", "/languages/", "/../Resources/languages/"}) {
        QString path = programFolder + QLatin1String(folder) + name;
        if (QFile::exists(path))
            return path;
    }
    return {};
}

Result<const Lexicon*> builtInLexicon(const QString& language)
{
    if (!builtInLanguages().contains(language)) {
        return Problem{.cause = QCoreApplication::translate(
                                    "BuiltInData", "There is no built-in dictionary for “%1”. "
                                                   "The built-in languages are %2.")
                                    .arg(language, builtInLanguages().join(", "))};
    }
    static QMutex mutex;
    static std::map<QString, OpenLexicon> opened;
    const QMutexLocker locker(&mutex);
    OpenLexicon& entry = opened[language];
    if (!entry.lexicon) {
        entry.file.close();
        entry.lexicon = Lexicon::over(mapLexicon(language, entry.file));
    }
    if (entry.lexicon)
        return &*entry.lexicon;
    return Problem{
        .file = language + ".lexicon",
        .cause = QCoreApplication::translate(
            "BuiltInData", "This dictionary is missing or damaged. Install Wordhall again.")};
}

QByteArray embeddedWordData(const QString& name)
{
    linkWordResources();
    return contentsOf(":/words/" + name);
}

QString wordDataLicence(const QString& language)
{
    return QString::fromUtf8(language == u"en"
                                 ? embeddedWordData("en/LICENSE.txt")
                                 : contentsOf(languageFilePath(language + "-LICENSE.txt")));
}

} // namespace wordhall
