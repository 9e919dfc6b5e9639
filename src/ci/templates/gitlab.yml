# Written by `judge ci gitlab`. The settings are in .judge/grade-changes.
judge:
  image: buildpack-deps:trixie
  timeout: 30 minutes
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
  script:
    - |
      # Only a pipeline for merged results has the first of these.
      base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
      script=$(mktemp)
      rm -f judge-report.xml
      git show "${base:?}:.judge/grade-changes" > "$script"
      bash "$script" "$base" --report "junit=$PWD/judge-report.xml"
  artifacts:
    when: always
    reports:
      junit: judge-report.xml
