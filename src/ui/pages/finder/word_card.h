#pragma once

#include "words/hooks.h"

#include <QFrame>

#include <memory>

namespace wordhall {

namespace Ui {
class WordCard;
}

/// Beside the Finder's list: one word, its meanings and the words that its hooks make.
class WordCard : public QFrame {
    Q_OBJECT

public:
    explicit WordCard(QWidget* parent = nullptr);
    ~WordCard() override;

    void setWord(const QString& word, const QString& language, const QString& facts,
                 const Hooks& hooks);
    void clear();
    QString spokenText() const;

private:
    std::unique_ptr<Ui::WordCard> m_form;
};

} // namespace wordhall
