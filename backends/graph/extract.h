// A graph as it was written, and how it is cut into tasks.
#pragma once

#include "backends/graph/graph.h"
#include "backends/graph/operators.h"

namespace crossgate {

struct Dataflow {
  struct Value {
    std::string name;
    Prim prim = Prim::f32;
    Shape shape;
    bool is_parameter = false;
    std::size_t at = 0;
    int made_in = -1;       ///< a group
    std::set<int> used_in;  ///< groups
  };

  struct Node {
    Operator op;
    std::vector<int> operands;
    int result = 0;
  };

  /// Operators that are fused, or else one packed call.
  struct Group {
    std::vector<Node> nodes;
    std::string call;
  };

  std::string name;
  std::vector<Value> values;
  std::vector<Group> groups;
};

/// Fills in the graph's tasks, one for each distinct group, and its kernel.
void extract_tasks(const Dataflow& flow, Graph& graph);

}  // namespace crossgate
