#include "ui/games/shared/letter_input.h"

#include "ui/widgets/tile_button.h"
#include "ui/widgets/tile_row.h"
#include "words/alphabet.h"

#include <QApplication>
#include <QInputMethod>
#include <QKeyEvent>
#include <QPushButton>
#include <QTimer>

namespace wordhall {
namespace {

// Dead keys arrive raw when the platform has no input method to compose them.
QChar accentOfDeadKey(int key)
{
    constexpr QStringView accents =
        u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";
    const int at = key - Qt::Key_Dead_Grave;
    return at >= 0 && at < accents.size() ? accents.at(at) : QChar();
}

bool isHangul(QChar letter)
{
    return letter.script() == QChar::Script_Hangul;
}

bool isShortcut(Qt::KeyboardModifiers modifiers)
{
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    const bool meta = modifiers.testFlag(Qt::MetaModifier);
#ifdef Q_OS_MACOS
    return control || meta;
#else
    // Windows reports AltGr as Ctrl and Alt together.
    return control != modifiers.testFlag(Qt::AltModifier) || meta;
#endif
}

} // namespace

LetterInput::LetterInput(QWidget* page) : QObject(page), m_page(page)
{
    page->installEventFilter(this);
    // A click on a button must not take the focus, or the next Enter would press it again.
    for (auto* button : page->findChildren<QPushButton*>())
        button->setFocusPolicy(Qt::TabFocus);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (!takesLetters(focused))
            return;
        focused->installEventFilter(this);
        focused->setAttribute(Qt::WA_InputMethodEnabled);
    });
}

bool LetterInput::takesLetters(QWidget* widget) const
{
    return widget && m_page->isAncestorOf(widget) &&
           (widget == m_page || widget == m_page->focusProxy() ||
            qobject_cast<QAbstractButton*>(widget) || qobject_cast<TileRow*>(widget));
}

bool LetterInput::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::InputMethod)
        return false;
    QWidget* focused = m_page->window()->focusWidget();
    if (focused && !takesLetters(focused))
        return false;
    if (event->type() == QEvent::KeyPress)
        return handleKey(*static_cast<QKeyEvent*>(event), static_cast<QWidget*>(watched));
    const auto* input = static_cast<QInputMethodEvent*>(event);
    for (const QChar character : input->commitString().normalized(QString::NormalizationForm_C))
        emitLetters(character);
    // A Korean input method would hold each jamo back until its syllable is complete.
    if (const QString held = input->preeditString(); !held.isEmpty() && isHangul(held.at(0)))
        QTimer::singleShot(0, QGuiApplication::inputMethod(), &QInputMethod::commit);
    return true;
}

void LetterInput::emitLetters(const QString& character)
{
    if (!isHangul(character.at(0))) {
        emit typed(character);
        return;
    }
    for (const QChar jamo : Alphabet().keysOf(character))
        emit typed(jamo);
}

bool LetterInput::handleKey(const QKeyEvent& event, QWidget* focused)
{
    const int key = event.key();
    if (const QChar accent = accentOfDeadKey(key); !accent.isNull()) {
        m_pendingAccent = accent;
        return true;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        // A held key must not skip the result that it has just brought up.
        if (event.isAutoRepeat())
            return true;
        if (qobject_cast<QPushButton*>(focused))
            return false;
        if (auto* const letter = qobject_cast<TileButton*>(focused))
            letter->click();
        else
            emit entered();
        return true;
    }
    if (isShortcut(event.modifiers()))
        return false;
    if (key == Qt::Key_Escape)
        emit cleared();
    if (key == Qt::Key_Backspace) {
        emit erased();
        return true;
    }
    const QString text = event.text().normalized(QString::NormalizationForm_C);
    if (text.isEmpty() || !text.at(0).isPrint() || text.at(0).isSpace())
        return false;
    const QString accented = (text + m_pendingAccent).normalized(QString::NormalizationForm_C);
    m_pendingAccent = {};
    if (!event.isAutoRepeat())
        emitLetters(accented.size() == 1 ? accented : text);
    return true;
}

} // namespace wordhall
