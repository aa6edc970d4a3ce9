#pragma once

#include <QObject>

class QKeyEvent;
class QWidget;

namespace wordhall {

/// Turns typing anywhere on a page, except in its text fields and lists, into single characters.
/// A dead key with its letter, an AltGr combination and an input method each give one, and a
/// Korean syllable gives its jamo.
class LetterInput : public QObject {
    Q_OBJECT

public:
    explicit LetterInput(QWidget* page);

signals:
    void typed(const QString& character);
    void erased();
    /// Esc, which also goes on to whatever else wants it.
    void cleared();
    /// Enter, unless a push button has the focus.
    void entered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesLetters(QWidget* widget) const;
    void emitLetters(const QString& character);
    bool handleKey(const QKeyEvent& event, QWidget* focused);

    QWidget* m_page;
    QChar m_pendingAccent;
};

} // namespace wordhall
