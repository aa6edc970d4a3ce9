#include "ui/pages/classroom/class_test_page.h"

#include "ui/pages/classroom/classroom_screens.h"
#include "ui/sound/speaker.h"
#include "ui/theme/theme.h"
#include "ui_class_test_page.h"
#include "words/spelling/spelling_word.h"

#include <QPainter>
#include <QShortcut>

namespace wordhall {
namespace {

/// Numbered words in columns, as large as a projector allows.
class AnswerColumns : public QLabel {
public:
    explicit AnswerColumns(QList<QStringList> columns) : m_columns(std::move(columns))
    {
        QStringList lines;
        for (const QStringList& column : std::as_const(m_columns))
            lines += column;
        setObjectName("answers");
        setAccessibleName(lines.join(", "));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        qsizetype rows = 1;
        qsizetype longest = 1;
        for (const QStringList& column : std::as_const(m_columns)) {
            rows = std::max(rows, column.size());
            longest = std::max(longest, std::ranges::max(column, {}, &QString::size).size());
        }
        const QSizeF cell(qreal(width()) / qreal(m_columns.size()), qreal(height()) / qreal(rows));
        QPainter painter(this);
        painter.setPen(theme().ink);
        painter.setFont(Theme::font(
            qRound(std::min(cell.height() * 0.72, cell.width() / (0.62 * qreal(longest + 1)))),
            true));
        for (qsizetype column = 0; column < m_columns.size(); ++column) {
            for (qsizetype row = 0; row < m_columns.at(column).size(); ++row)
                painter.drawText(QRectF(QPointF(cell.width() * (qreal(column) + 0.06),
                                                cell.height() * qreal(row)),
                                        cell),
                                 Qt::AlignVCenter, m_columns.at(column).at(row));
        }
    }

private:
    QList<QStringList> m_columns;
};

} // namespace

ClassTestPage::ClassTestPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ClassTestPage>()),
      m_lists(Classroom::current(storage).thisWeeksLists(Classroom::current(storage).chosenGroup()))
{
    m_form->setupUi(this);
    addHeader();
    for (const Assignment& set : std::as_const(m_lists)) {
        int number = 0;
        for (const WordEntry& entry : set.words())
            m_items.append({set.group, ++number, entry, set.list.language});
    }
    // One group writes while the next listens.
    std::ranges::stable_sort(m_items, {}, &Item::number);
    m_form->hearButton->setShortcut(Qt::CTRL | Qt::Key_R);
    m_form->onButton->setAutoDefault(true);
    connect(m_form->onButton, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_form->earlierButton, &QPushButton::clicked, this, [this] { step(-1); });
    connect(new QShortcut(Qt::Key_Left, this), &QShortcut::activated, m_form->earlierButton,
            &QPushButton::click);
    connect(new QShortcut(Qt::Key_Right, this), &QShortcut::activated, m_form->onButton,
            &QPushButton::click);
}

ClassTestPage::~ClassTestPage() = default;

void ClassTestPage::present()
{
    m_form->onButton->setFocus();
    step(0);
}

void ClassTestPage::step(int by)
{
    m_at += by;
    m_form->earlierButton->setEnabled(m_at > 0);
    if (m_at > m_items.size())
        return emit navigate({screen::paperMarks});
    if (m_at == m_items.size())
        return reveal();
    const Item& item = m_items.at(m_at);
    const SpellingQuestion question = questionFor(item.entry, item.language);
    const QString lead = (item.group + u' ' + QString::number(item.number)).trimmed();
    const QString spoken =
        QStringList{lead, question.spokenWord,
                    question.sentence.chopped(int(question.sentence.endsWith(u'.'))),
                    question.spokenWord}
            .join(". ");
    m_form->number->setFaces(woodTiles(QString::number(item.number)));
    m_form->number->setAccessibleName(lead);
    m_form->groupName->setText(item.group);
    m_form->sentence->setText(question.gappedSentence.isEmpty() ? question.clue
                                                                : question.gappedSentence);
    m_form->hearButton->setWord(spoken, item.language);
    m_form->onButton->setText(m_at + 1 == m_items.size() ? tr("Show the answers")
                                                         : tr("Next word"));
    m_form->pages->setCurrentWidget(m_form->wordPage);
    speaker().say(spoken, item.language);
}

void ClassTestPage::reveal()
{
    QList<QStringList> columns;
    for (const Assignment& set : std::as_const(m_lists)) {
        const QList<WordEntry> words = set.words();
        const qsizetype parts =
            (words.size() - 1) /
                (m_lists.size() == 1 ? std::max<qsizetype>(6, words.size() / 4 + 1) : 25) +
            1;
        for (qsizetype at = 0; at < words.size(); ++at) {
            if (at % ((words.size() - 1) / parts + 1) == 0)
                columns.append(set.group.isEmpty() ? QStringList() : QStringList{set.group});
            columns.last().append(QString::number(at + 1).rightJustified(2, QChar(0x2007)) + "  " +
                                  spellingOf(words.at(at)));
        }
    }
    speaker().stop();
    delete findChild<QWidget*>("answers");
    m_form->pages->setCurrentIndex(m_form->pages->addWidget(new AnswerColumns(columns)));
    m_form->hearButton->setWord({}, {});
    m_form->onButton->setText(tr("Enter the marks"));
}

} // namespace wordhall
