#pragma once

#include "ui/shell/launch.h"
#include "ui/widgets/words_button.h"

#include <QWidget>

namespace wordhall {

namespace Ui {
class PageHeader;
}

/// One screen of the main window. A page is made for each visit: what lasts is in Storage.
class Page : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Pane")

public:
    explicit Page(Storage& storage);
    ~Page() override;

    /// Where the header's arrow leads, for its name.
    void setBackIsHome(bool isHome);
    /// How to come back here from another screen, if there is anything to come back to.
    virtual std::optional<Launch> wayBack(const Launch& openedWith) const { return openedWith; }

    /// Loads what the launch asks for, and emits opened() or failed(), now or later. Until it has
    /// opened, the previous page stays.
    virtual void open(const Launch&) { emit opened(); }
    /// Called once the page is in the window.
    virtual void present() = 0;
    /// Called before the page is left, or its data is read by something else.
    virtual void finishEditing() {}
    /// Offers a dropped file that may not be a word list. True if the page took it.
    virtual bool takeFile(const QString&) { return false; }
    /// Why another screen may not be opened from this one just now; empty if it may.
    virtual QString refusalOf(const QString& /*screen*/) const { return {}; }
    /// Called when another screen is asked for. It may put a question to the user.
    virtual bool mayLeave() { return true; }
    /// The same, when the window is being closed.
    virtual bool mayClose() { return true; }

signals:
    void opened();
    void failed(const QString& reason);
    void navigate(const wordhall::Launch& launch);
    /// Asks for a word file's preview; an empty path asks for the file dialog first.
    void fileRequested(const QString& path);
    void helpRequested();
    void backRequested();
    /// An empty message clears the notices.
    void notice(const QString& message);

protected:
    Storage& storage() const { return m_storage; }
    /// Puts the header above the form, with the form's row "headerTools" in it. The title is the
    /// page's accessible name. With `tiers`, it also offers words and help.
    void addHeader(std::optional<WordsButton::Tiers> tiers = {});
    Ui::PageHeader& header() const { return *m_header; }
    void setTitle(const QString& title);
    /// Reads words to look things up in, off this thread where that could take a while.
    void loadWords(const GameRequest& request, const WordSource& usual,
                   const std::function<void(const OpenWords&)>& then);

    bool event(QEvent* event) override;

private:
    void fitTitle();

    Storage& m_storage;
    std::unique_ptr<Ui::PageHeader> m_header;
};

} // namespace wordhall
