# An example for GitLab. Copy it to .gitlab-ci.yml, or name it as the project's CI configuration file.
default:
  image: debian:12

cells:
  stage: test
  parallel:
    matrix:
      - TARGET: [x86_64, aarch64, ppc64le, i686, arm, ppc, ppc64, riscv64, s390x]
        LLVM: ["19", "22"]
  script: ci/matrix-job "$TARGET" "$LLVM"
  artifacts:
    when: always
    paths: [results/]

gate:
  stage: test
  needs: [cells]
  # A job that left no report trips the gate.
  when: always
  script: ci/gate
  artifacts:
    when: always
    paths: [gate/]
    reports:
      junit: gate/junit.xml
