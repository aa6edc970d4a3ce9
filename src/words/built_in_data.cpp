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

/// The table in the file `name`, which stays mapped; null if it is missing or damaged.
template <typename Table, typename... Arguments>
const Table* mappedTable(const QString& name, const Arguments&... arguments)
{
    struct Mapped {
        QFile file;
        std::optional<Table> table;
    };
    static QMutex mutex;
    static std::map<QString, Mapped> opened;
    const QMutexLocker locker(&mutex);
    auto& [file, table] = opened[name];
    if (!table) {
        file.close();
        file.setFileName(languageFilePath(name));
        const bool isOpen = !file.fileName().isEmpty() && file.open(QIODevice::ReadOnly);
        if (const uchar* bytes = isOpen ? file.map(0, file.size()) : nullptr)
            table = Table::over(QByteArrayView(bytes, file.size()), arguments...);
    }
    return table ? &*table : nullptr;
}

bool isBuiltInLanguage(const QString& code)
{
    return !languageInfo(code).tileSets.isEmpty();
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
    if (!isBuiltInLanguage(language)) {
        return Problem{.cause = QCoreApplication::translate(
                                    "BuiltInData", "There is no built-in dictionary for “%1”. "
                                                   "The built-in languages are %2.")
                                    .arg(language, builtInLanguages().join(", "))};
    }
    if (const auto* lexicon = mappedTable<Lexicon>(language + ".lexicon", Alphabet(language)))
        return lexicon;
    return Problem{
        .file = language + ".lexicon",
        .cause = QCoreApplication::translate(
            "BuiltInData", "This dictionary is missing or damaged. Install Wordhall again.")};
}

QList<EntryRow> builtInEntry(const QString& word, const QString& language)
{
    const auto* table =
        isBuiltInLanguage(language) ? mappedTable<EntryTable>(language + ".entries") : nullptr;
    return table ? table->rowsOf(word) : QList<EntryRow>();
}

QString builtInFact(const QString& word, const QString& language, char kind)
{
    for (const EntryRow& row : builtInEntry(word, language)) {
        if (row.kind == kind)
            return row.text;
    }
    return {};
}

QByteArray wordData(const QString& folder, const QString& name)
{
    if (folder != commonWordData && !isBuiltInLanguage(folder))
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
