// The least that a Qt Widgets program can be: the peer for start-up time and memory.

#include <QApplication>
#include <QLabel>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QLabel window(QStringLiteral("Empty"));
    window.show();
    return QApplication::exec();
}
