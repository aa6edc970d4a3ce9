// Renders every screen in each theme at a small and a large size, and in German. It also writes
// the README's pictures and the application's icon files, which are drawn by the same code.

#include "session/start_up.h"
#include "ui/widgets/illustrations.h"
#include "window_support/scenes.h"

#include <QApplication>
#include <QDir>

using namespace wordhall;

namespace {

struct Rendering {
    QString name;
    QString theme;
    QString language;
    QSize size;
};

void savePicture(const QImage& image, const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    if (!image.save(path))
        qFatal("Cannot write %s", qPrintable(path));
}

void render(const Rendering& rendering, const QDir& output)
{
    testing::WindowDriver driver(rendering.size);
    driver.storage().preferences().set(preference::theme, rendering.theme);
    driver.storage().preferences().set(preference::interfaceLanguage, rendering.language);
    testing::WindowDriver::settle();
    testing::visitScenes(driver, [&](const QString& scene, QWidget& widget) {
        const QImage image = widget.grab().toImage();
        savePicture(image, output.filePath(rendering.name + u'/' + scene + ".png"));
        if (rendering.name == u"readme" &&
            QStringList{"home", "hangman", "guess", "solo", "board", "course-lesson", "term-plan"}
                .contains(scene))
            savePicture(image, WORDHALL_SOURCE_DIR "/docs/screenshots/" + scene + ".png");
    });
}

void writeIcons()
{
    for (const int size : {16, 32, 48, 64, 128, 256, 512}) {
        QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintAppIcon(painter, image.rect());
        painter.end();
        savePicture(
            image,
            QStringLiteral(WORDHALL_SOURCE_DIR "/resources/icons/wordhall-%1.png").arg(size));
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    startUp();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        qCritical("Usage: wordhall-screenshots FOLDER [SET...]");
        return 2;
    }
    // The small size is a 1366×768 screen at 150%, less the title bar and task bar.
    const QSize small(800, 450);
    const QSize large(1920, 1080);
    QList<Rendering> renderings{{"readme", "light", "en", {1040, 660}},
                                {"german-small", "light", "de", small},
                                {"german-large", "light", "de", large},
                                {"light-4k", "light", "en", large * 2}};
    for (const QString theme : {"light", "dark", "contrast"}) {
        renderings.append({theme + "-small", theme, "en", small});
        renderings.append({theme + "-large", theme, "en", large});
    }
    for (const Rendering& rendering : std::as_const(renderings)) {
        if (arguments.size() == 2 || arguments.mid(2).contains(rendering.name))
            render(rendering, QDir(arguments.at(1)));
    }
    writeIcons();
    return 0;
}
