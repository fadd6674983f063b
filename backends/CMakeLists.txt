crossgate_layer(backends USES toolchains LIBRARIES nlohmann_json::nlohmann_json)
# The interpreter's arithmetic is the reference, so the host's compiler may not fuse it.
target_compile_options(crossgate_backends PRIVATE -ffp-contract=off)
