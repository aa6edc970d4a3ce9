#include "ui/files/preview_dialog.h"

#include "formats/three_part_file.h"
#include "games/levels/level_play.h"
#include "ui/page_info.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui_preview_dialog.h"

#include <QFileInfo>
#include <QPushButton>

namespace wordhall {
namespace {

QString layoutTitle(Layout layout)
{
    return QStringList{PreviewDialog::tr("One entry a line"), PreviewDialog::tr("Every word"),
                       PreviewDialog::tr("Words with clues"), QStringLiteral("KVTML"),
                       PreviewDialog::tr("Word pack")}
        .at(int(layout));
}

} // namespace

PreviewDialog::PreviewDialog(QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::PreviewDialog>())
{
    m_form->setupUi(this);
    const int height = parent ? parent->window()->height() * 9 / 10 : 0;
    resize(theme().px(760), std::clamp(height, theme().px(420), theme().px(600)));
    m_model.showIn(m_form->table);

    m_form->layoutBox->addItem(tr("Automatic"));
    for (const Layout layout : {Layout::Lines, Layout::Words, Layout::Clues, Layout::Kvtml})
        m_form->layoutBox->addItem(layoutTitle(layout), layoutName(layout));
    for (const PageInfo& page : QList{pageInfo(screen::packs)} + pagesThatUseWords())
        m_form->useBox->addItem(page.title, page.id);

    connect(m_form->layoutBox, &QComboBox::activated, this, &PreviewDialog::read);
    connect(m_form->useBox, &QComboBox::activated, this, &PreviewDialog::read);
    connect(m_form->languageBox, &QComboBox::activated, this, [this] {
        m_language = m_form->languageBox->currentData().toString();
        read();
    });
    connect(m_form->pasteEdit, &QPlainTextEdit::textChanged, this, &PreviewDialog::read);
    connect(m_form->useButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_form->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PreviewDialog::~PreviewDialog() = default;

void PreviewDialog::previewFile(const QString& path, const QString& use)
{
    m_path = path;
    setWindowTitle(QFileInfo(path).fileName());
    m_form->pasteCard->hide();
    m_form->useBox->setCurrentIndex(std::max(0, m_form->useBox->findData(use)));
    read();
    m_form->useButton->setFocus();
}

void PreviewDialog::previewText(const QString& text, const QString& language)
{
    m_language = language;
    m_form->useColumn->hide();
    m_form->table->hideColumn(EntryTableModel::Level);
    m_form->pasteEdit->setPlainText(text);
    m_form->pasteEdit->setFocus();
    read();
}

WordSource PreviewDialog::source() const
{
    return WordSource::file(m_path, m_language, chosenLayout());
}

QString PreviewDialog::use() const
{
    return m_form->useBox->currentData().toString();
}

std::optional<Layout> PreviewDialog::chosenLayout() const
{
    return layoutFromName(m_form->layoutBox->currentData().toString());
}

void PreviewDialog::read()
{
    ReadOptions options{chosenLayout(), m_language};
    if (m_path.isEmpty()) {
        const QString text = m_form->pasteEdit->toPlainText();
        showList(text.trimmed().isEmpty() ? WordList{.language = m_language}
                                          : parseWordList(text.toUtf8(), {}, options));
        return;
    }
    const auto readFile = [path = m_path, options,
                           needsParts = use() == game::guess](const ProgressReport& report) {
        ReadOptions reporting = options;
        reporting.progress = report;
        return needsParts ? readThreePartFile(path, reporting, UndividedList::Accept)
                          : readWordList(path, reporting);
    };
    m_form->useButton->setEnabled(false);
    m_reading = std::make_unique<QObject>();
    computeInBackground(m_reading.get(), Waiting::WithProgress, readFile,
                        [this](const Result<WordList>& list) { showList(list); });
}

void PreviewDialog::showList(const Result<WordList>& list)
{
    m_list = list ? *list : WordList();
    const qsizetype count = m_list.entries.size();
    QStringList report = list ? readingReport(m_list) : QStringList{list.problem().message()};
    const bool needsSplit =
        count > 0 && use() == game::guess && m_list.entries.first().difficulty == Difficulty::Unset;
    if (needsSplit)
        report.prepend(tr("This list has no easy, medium and hardest parts. Wordhall can split it "
                          "by word length, as shown."));
    const bool tooLong = use() == screen::packs && count > PackLibrary::largestPack;
    if (tooLong)
        report.prepend(tr("A pack holds at most %L1 words. Use a longer list directly in a game.")
                           .arg(PackLibrary::largestPack));

    m_model.setEntries(needsSplit ? splitByDifficulty(m_list.entries) : m_list.entries);
    fillLanguageBox(m_form->languageBox, m_list.language.isEmpty() ? "en" : m_list.language);
    m_form->report->setPlainText(report.join(u'\n'));
    m_form->reportCard->setVisible(!report.isEmpty());
    QStringList facts{tr("%Ln word(s)", nullptr, int(count)), layoutTitle(m_list.layout)};
    if (!m_path.isEmpty())
        facts.append(encodingName(m_list.encoding));
    if (list)
        m_form->message->say(count == 0 ? QString() : facts.join(" · "));
    else
        m_form->message->say(tr("This list cannot be read."), MessageLabel::Tone::Bad);

    m_form->useButton->setEnabled(count > 0 && !tooLong);
    m_form->useButton->setText(needsSplit ? tr("Split and play") : tr("Use these words"));
}

} // namespace wordhall
