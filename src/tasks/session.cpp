#include "tasks/session.hpp"

#include "tasks/bytes.hpp"

namespace fewest::tasks {

Session::Session(const Options& options, const std::function<std::string()>& board) : options_(&options) {
    if (!saves()) return;
    pages_ = file_.emplace(options.checkpoint, fingerprint(board())).read();
    last_save_ = std::chrono::steady_clock::now();
    if (pages_.empty()) write();
    saving_options_ = options;
    saving_options_.stop = [this] {
        const std::chrono::duration<double> since = std::chrono::steady_clock::now() - last_save_;
        if (since.count() >= seconds_between_saves()) save();
        return options_->stop && saving_on_throw(options_->stop);
    };
    const auto guard = [this](auto& callback) {
        if (!callback) return;
        callback = [this, tell = callback](const auto& news) { this->saving_on_throw([&] { tell(news); }); };
    };
    guard(saving_options_.progress);
    guard(saving_options_.on_better);
}

void Session::save() {
    try {
        if (saves()) write();
    } catch (const std::system_error& error) {
        if (!options_->on_failed_save) throw;
        options_->on_failed_save(error);
    }
}

void Session::save_in_passing() noexcept {
    try {
        save();
    } catch (...) {  // NOLINT(bugprone-empty-catch): the exception that is under way says more.
    }
}

void Session::write() {
    last_save_ = std::chrono::steady_clock::now();
    for (const auto& [name, describe] : open_pages_) {
        std::string page = describe();
        const std::lock_guard lock(mutex_);
        pages_[name] = std::move(page);
    }
    const std::lock_guard lock(mutex_);
    if (file_) file_->write(pages_);
}

Journal Journal::operator/(std::string_view name) const {
    Journal page = *this;
    if (saves()) (page.name_ += '/') += name;
    return page;
}

bool Journal::empty() const {
    if (!saves()) return true;
    const std::lock_guard lock(session_->mutex_);
    return !session_->pages_.contains(name_);
}

std::string Journal::read() const {
    if (!saves()) return {};
    const std::lock_guard lock(session_->mutex_);
    const auto page = session_->pages_.find(name_);
    return page == session_->pages_.end() ? std::string() : page->second;
}

void Journal::write(std::string bytes) const {
    if (!saves()) return;
    const std::lock_guard lock(session_->mutex_);
    if (bytes.empty()) {
        session_->pages_.erase(name_);
    } else {
        session_->pages_[name_] = std::move(bytes);
    }
}

OpenPage::OpenPage(Journal journal, std::function<std::string()> describe) : journal_(std::move(journal)) {
    if (journal_.saves()) journal_.session_->open_pages_[journal_.name_] = std::move(describe);
}

OpenPage::~OpenPage() {
    if (journal_.saves()) journal_.session_->open_pages_.erase(journal_.name_);
}

void OpenPage::close(bool finished) const {
    if (!journal_.saves()) return;
    journal_.write(finished ? std::string() : journal_.session_->open_pages_.at(journal_.name_)());
}

}  // namespace fewest::tasks
