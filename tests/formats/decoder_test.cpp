#include "format_samples.h"
#include "formats/text_decoder.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class DecoderTest : public QObject {
    Q_OBJECT

private slots:
    void decodesEveryEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("encoding");
        const QList<std::pair<QStringConverter::Encoding, QString>> encodings{
            {QStringConverter::Utf8, "UTF-8"},
            {QStringConverter::Utf16LE, "UTF-16LE"},
            {QStringConverter::Utf16BE, "UTF-16BE"}};
        for (const QString text : {"a", "A\t1\nB\t2\n", "café\nœuf", "кот\nсобака\n", "СОБАКА",
                                   "γάτα σκύλος", "ਬਿੱਲੀ\nਕੁੱਤਾ\n", "cat: a small pet 🐈"}) {
            for (const auto& [encoding, name] : encodings) {
                const QByteArray tag = (name + u' ' + text.simplified()).toUtf8();
                if (encoding == QStringConverter::Utf8)
                    QTest::newRow(tag) << encodedAs(encoding, text) << text << name;
                QTest::newRow(tag + " with mark")
                    << encodedAs(encoding, QChar(QChar::ByteOrderMark) + text) << text << name;
            }
        }
    }

    void decodesEveryEncoding()
    {
        QFETCH(QByteArray, bytes);
        const auto decoded = decodeText(bytes, sampleName);
        QVERIFY(decoded);
        QTEST(decoded->text, "text");
        QTEST(decoded->encoding, "encoding");
        VERIFY_NOTICES(decoded->notices, "");
    }

    void makesTextPlain_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* tag, const QByteArray& bytes, const char* text,
                            const char* notice = "") {
            QTest::newRow(tag) << bytes << text << notice;
        };
        row("empty", "", "");
        row("line ends", "a\r\nb\rc\nd\u2028e", "a\nb\nc\nd\ne");
        row("Ctrl-Z", "a\r\n\x1A", "a\n");
        row("zero padding", QByteArray("A\t1\nB\t2\n\0\0\0", 11), "A\t1\nB\t2\n");
        row("spaces", "ice\u00A0cream\u202Fcone", "ice cream cone");
        row("apostrophe and hyphen", "don’t x\u2011ray", "don't x-ray");
        row("invisible", "gar\u00ADden\u200B\n\uFEFFcat", "garden\ncat");
        row("decomposed", "me\u0300re и\u0306 α\u0301", "mère й ά");
        row("Windows-1252", "caf\xE9 \x9Cuf l\x92\xEEle \x80", "café œuf l'île €", "Windows-1252");
        row("Windows-1252 at the very end", "caf\xE9", "café", "Windows-1252");
        row("Windows-1252 like UTF-8",
            "\x84"
            "Fu\xDF\x93",
            "„Fuß“", "Windows-1252");
        row("overlong UTF-8", "\xE0\x80\x80", "à€€", "Windows-1252");
        row("marked but cut short",
            "\xEF\xBB\xBF"
            "caf\xC3",
            "caf\uFFFD", "damaged");
        row("encoded surrogate", "\xED\xA1\xA1", "í¡¡", "Windows-1252");
    }

    void makesTextPlain()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, notice);
        const auto decoded = decodeText(bytes, sampleName);
        QVERIFY(decoded);
        QTEST(decoded->text, "text");
        VERIFY_NOTICES(decoded->notices, notice);
    }

    void takesTheCodePageOfTheLanguageOrTheDeclaration()
    {
        QCOMPARE(decodeAnyText("\xEA\xEE\xF2", {}, u"ru").text, "кот");
        QCOMPARE(decodeAnyText("w\xB9\xBF", {}, u"pl").text, "wąż");
        QCOMPARE(decodeAnyText("ku\xFE", {}, u"tr").text, "kuş");
        VERIFY_NOTICES(decodeAnyText("B\xE4r", {}, u"de").notices, "Windows-1252");
        const DecodedText page = decodeAnyText("<meta charset='koi8-r'>\xCB\xCF\xD4", {}, u"de");
        QVERIFY(page.text.endsWith("кот") && page.notices.isEmpty());
    }

    void obeysAChosenEncoding()
    {
        const DecodedText decoded =
            decodeAnyText("\xEA\xEE\xF2", encodingFromName(u"cp1251"), u"fr");
        QCOMPARE(decoded.text, "кот");
        VERIFY_NOTICES(decoded.notices, "");
        QCOMPARE(decodeAnyText("\x8E"
                               "cole",
                               encodingFromName(u"macroman"), {})
                     .text,
                 "école");
        QVERIFY(encodingFromName(u"klingon").isEmpty());
    }

    void composesAcrossLongRuns()
    {
        const QString word = QStringLiteral("한국어ệ").repeated(100);
        const auto decoded = decodeText(word.normalized(QString::NormalizationForm_D).toUtf8(), {});
        QCOMPARE(decoded->text, word);
    }

    void namesOtherFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& bytes) {
            QTest::addRow("%s %d", cause, int(bytes.size())) << bytes << cause;
        };
        row("RTF", "{\\rtf1\\ansi cat}");
        row("PDF", "%PDF-1.7\n");
        row("Word", "PK\x03\x04..word/document.xml");
        row("Word", "\xD0\xCF\x11\xE0\xA1\xB1");
        row("Excel", "PK\x03\x04..xl/workbook.xml");
        row("Excel", "\xD0\xCF\x11\xE0" + encodedAs(QStringConverter::Utf16LE, "Workbook"));
        row("OpenDocument", "PK\x03\x04..vnd.oasis.opendocument.text");
        row("HTML", "\n<!DOCTYPE html><p>cat");
        row("archive", "\x1F\x8B\x08");
        row("picture", "\x89PNG\r\n");
        row("UTF-32",
            encodedAs(QStringConverter::Utf32LE, QChar(QChar::ByteOrderMark) + QString("cat")));
        row("binary", QByteArray("\x7F"
                                 "ELF\x02\x01\x01\0\0\0\0\0\x03\0>\0",
                                 16));
        row("UTF-16 text is damaged", QByteArray("\xFF\xFE"
                                                 "a\0b",
                                                 5));
        row("UTF-16 text is damaged", QByteArray("\xFF\xFE"
                                                 "a\0\r\n\0b\0\r\n\0",
                                                 12));
    }

    void namesOtherFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(decodeText(bytes, sampleName), cause);
    }

    void readsFilesUpToTheLimit()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("Δοκιμή é %1.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        const QByteArray content(1 << 20, 'a');
        file.write(content);
        file.close();
        QCOMPARE(*readFileBytes(file.fileName(), content.size()), content);
        QVERIFY(file.resize(content.size() + 1));
        VERIFY_REFUSED(readFileBytes(file.fileName(), content.size()),
                       "é %1.txt: The file is larger than the limit of 1 MiB");
        VERIFY_REFUSED(readFileBytes(folder.path(), 1), "folder");
        VERIFY_REFUSED(readFileBytes(folder.filePath("gone"), 1), "does not exist");
    }

    void stopsAnEndlessDevice()
    {
        if (!QFile::exists("/dev/zero"))
            QSKIP("This system has no endless device.");
        VERIFY_REFUSED(readFileBytes("/dev/zero", 1 << 20), "limit of 1 MiB");
    }
};

WORDHALL_TEST(DecoderTest)
#include "decoder_test.moc"
