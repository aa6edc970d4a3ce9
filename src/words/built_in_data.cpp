#include "words/built_in_data.h"

#include "words/languages.h"

#include <QCoreApplication>
#include <QFile>
#include <QMutex>
#include <QResource>
#include <QSet>

#include <map>

// Resources in a static library are linked only if something names them, outside any namespace.
static void linkBuildFolder()
{
    Q_INIT_RESOURCE(word_folder);
}

namespace wordhall {
namespace {

struct OpenLexicon {
    QFile file;
    std::optional<Lexicon> lexicon;
};

QByteArrayView mapLexicon(const QString& language, QFile& file)
{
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

QString findLanguagesFolder()
{
    for (const char* place :
         {"/../share/wordhall/languages/", "/languages/", "/../Resources/languages/"}) {
        if (!QCoreApplication::instance())
            break;
        QString folder = QCoreApplication::applicationDirPath() + QLatin1String(place);
        if (QFile::exists(folder))
            return folder;
    }
    linkBuildFolder();
    return QString::fromUtf8(contentsOf(":/words/build-folder.txt")).trimmed() + u'/';
}

void mapArchive(const QString& folder)
{
    static QMutex mutex;
    static QSet<QString> mapped;
    const QMutexLocker locker(&mutex);
    if (!mapped.contains(folder) && QResource::registerResource(languageFilePath(folder + ".rcc")))
        mapped.insert(folder);
}

} // namespace

QString languageFilePath(const QString& name)
{
    static const QString folder = findLanguagesFolder();
    return QFile::exists(folder + name) ? folder + name : QString();
}

Result<const Lexicon*> builtInLexicon(const QString& language)
{
    if (languageInfo(language).tileSets.isEmpty()) {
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

QByteArray wordData(const QString& folder, const QString& name)
{
    if (folder != commonWordData && languageInfo(folder).tileSets.isEmpty())
        return {};
    mapArchive(folder);
    return contentsOf(":/word-data/" + folder + u'/' + name);
}

QStringList wordDataLines(const QString& folder, const QString& name)
{
    return QString::fromUtf8(wordData(folder, name)).split(u'\n', Qt::SkipEmptyParts);
}

QString wordDataLicence(const QString& folder)
{
    return QString::fromUtf8(contentsOf(languageFilePath(folder + "-LICENSE.txt")));
}

} // namespace wordhall
