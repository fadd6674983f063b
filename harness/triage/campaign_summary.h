// What a campaign prints at its end.
#pragma once

#include "harness/triage/campaign.h"

namespace crossgate {

Tally total_of(const Campaign& campaign);
/// `files` has the saved case of each finding.
std::string summary_of(const Campaign& campaign, const std::map<const Cause*, fs::path>& files);

}  // namespace crossgate
