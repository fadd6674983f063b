#include "backends/interpreter/machine.h"

namespace crossgate {

Any Any::of(Scalar scalar) {
  if (scalar.prim == Prim::boolean) return {kIndexBool, scalar.bits};
  return {is_float(scalar.prim) ? kIndexFloat : kIndexInt, scalar.bits};
}

Any Any::of(std::string text) { return {kIndexString, 0, std::make_shared<Object>(Object{.text = std::move(text)})}; }

Any Any::of(const Tensor& tensor) {
  auto object = std::make_shared<Object>(Object{.prim = tensor.prim, .shape = tensor.shape});
  object->numbers.resize(tensor.size());
  for (std::size_t i = 0; i < object->numbers.size(); ++i) object->numbers[i] = tensor.get(i).bits;
  return {kIndexTensor, 0, std::move(object)};
}

const std::string& Any::text() const { return object->text; }
Prim Any::prim() const { return object->prim; }
const std::vector<std::int64_t>& Any::shape() const { return object->shape; }

Tensor Any::tensor() const {
  Tensor tensor{prim(), shape(), std::string(object->numbers.size() * bytes_of(prim()), '\0')};
  for (std::size_t i = 0; i < object->numbers.size(); ++i) tensor.set(i, {tensor.prim, object->numbers[i]});
  return tensor;
}

std::vector<Scalar> Any::ends() const {
  if (object->numbers.empty()) return {};
  return {{prim(), object->numbers.front()}, {prim(), object->numbers.back()}};
}

Machine::Machine(const Program& program, Host host, std::int64_t step_limit)
    : program_(program), host_(std::move(host)), steps_left_(step_limit), looked_up_(program.callees.size()) {}

Interpreter::Interpreter(const Program& program, Host host, std::int64_t step_limit)
    : machine_(std::make_unique<Machine>(program, std::move(host), step_limit)) {}

Interpreter::~Interpreter() = default;

Reply Interpreter::call(const Function& kernel, std::span<const Any> arguments) {
  return machine_->call_kernel(kernel, arguments);
}

const Totals& Interpreter::totals() const { return machine_->totals(); }

}  // namespace crossgate
