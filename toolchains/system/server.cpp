#include "toolchains/system/server.h"

#include <sys/resource.h>
#include <sys/socket.h>

#include <array>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

/// A server takes three, a job's other process three, and the watch on that one, with two for a file that it copies.
constexpr int kDescriptorsPerJob = 9;
constexpr int kSpareDescriptors = 64;
/// Whatever the limit, since each idle server holds memory too.
constexpr int kMaxIdleServers = 256;

std::string encode(const Strings& fields) {
  std::string payload;
  for (const auto& field : fields) payload.append(field).push_back('\0');
  return std::to_string(payload.size()) + "\n" + payload;
}

/// The fields of a message, once all of it has arrived.
std::optional<Strings> decode(std::string_view bytes) {
  const auto newline = bytes.find('\n');
  if (newline == std::string_view::npos) return std::nullopt;
  const auto size = parse_number<std::size_t>(bytes.substr(0, newline));
  bytes.remove_prefix(newline + 1);
  if (size != bytes.size()) return std::nullopt;
  Strings fields;
  for (auto end = bytes.find('\0'); end != std::string_view::npos; end = bytes.find('\0')) {
    fields.emplace_back(bytes.substr(0, end));
    bytes.remove_prefix(end + 1);
  }
  return fields;
}

bool can_begin_message(std::string_view bytes) {
  return parse_number<std::size_t>(bytes.substr(0, bytes.find('\n'))).has_value();
}

}  // namespace

std::optional<Finished> Server::Answer::as_finished() const {
  const auto status = fields.empty() ? std::nullopt : parse_number<int>(fields[0]);
  return status ? std::optional(Finished{Exit::from_wait_status(*status), output, false, standard_output})
                : std::nullopt;
}

void Server::start() {
  if (child_) return;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw EnvironmentError(last_error());
  channel_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  child_ = std::make_unique<Child>(command_, theirs.get());
}

void Server::stop() {
  child_.reset();
  hang_up();
}

std::variant<Server::Answer, Finished> Server::ask(const Strings& request, const Limits& limits,
                                                   const std::function<bool()>& has_begun) {
  start();
  // Unless it answers, it ends here, so that no later request can get this one's answer.
  std::unique_ptr<Child> child = std::move(child_);
  const std::string message = encode(request);
  // If the server is gone, the wait below says how.
  send(channel_.get(), message.data(), message.size(), MSG_NOSIGNAL);
  std::string received;
  std::optional<Exit> passed_limit;
  while (!(passed_limit = child->wait(channel_.get(), limits, has_begun))) {
    std::array<char, 4096> block{};
    const auto count = recv(channel_.get(), block.data(), block.size(), MSG_DONTWAIT);
    if (count <= 0) {
      passed_limit = child->wait(-1, limits);
      break;
    }
    received.append(block.data(), count);
    if (!can_begin_message(received)) break;
    if (auto fields = decode(received)) {
      child_ = std::move(child);
      return Answer{std::move(*fields), child_->take_output(limits), child_->take_standard_output(limits)};
    }
  }
  stop();
  return child->finish(passed_limit);
}

int max_concurrent_jobs() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const auto usable = static_cast<int>(std::min<rlim_t>(files.rlim_cur, 1 << 20)) - kSpareDescriptors;
  return std::max(1, usable / kDescriptorsPerJob);
}

ServerPool::~ServerPool() {
  for (const auto& server : idle_) server->hang_up();
}

ServerPool::Lease ServerPool::take(const Command& command) {
  std::unique_ptr<Server> surplus;  // it ends once the lock is free
  const std::scoped_lock lock(mutex_);
  ++leased_;
  const auto found = std::ranges::find(idle_, command, &Server::command);
  if (found != idle_.end()) {
    Lease lease(found->release(), {this});
    idle_.erase(found);
    return lease;
  }
  if (!idle_.empty() && (idle_.size() >= kMaxIdleServers || std::ssize(idle_) + leased_ > max_concurrent_jobs())) {
    surplus = std::move(idle_.back());
    idle_.pop_back();
  }
  return {std::make_unique<Server>(command).release(), {this}};
}

void ServerPool::GiveBack::operator()(Server* server) const {
  const std::scoped_lock lock(pool->mutex_);
  --pool->leased_;
  pool->idle_.emplace_front(server);
}

}  // namespace crossgate
