#pragma once

#include "ui/games/shared/letter_keyboard.h"

namespace wordhall {

/// Keys that show the very letters that they type: small ones, or capitals while shifted.
class SpellingKeyboard : public LetterKeyboard {
    Q_OBJECT

public:
    explicit SpellingKeyboard(QWidget* parent = nullptr);

    /// `keys` are those of spellingKeysFor().
    void setKeys(const QString& keys, const QString& layout, const QString& language);
    void setShifted(bool shifted);

signals:
    void typed(const QString& text);

private:
    /// In the order of the buttons.
    QStringList m_capitals;
    QString m_language;
};

} // namespace wordhall
