# Feedback on each push, for a student's repository that was made from a handout.
# Save it there as .gitlab-ci.yml. It checks what assignment.yml sets.
kata:
  image: maven:3-eclipse-temurin-17
  timeout: 10 minutes
  variables:
    MAVEN_OPTS: -Dmaven.repo.local=$CI_PROJECT_DIR/.kata/maven
  cache:
    paths: [.kata/maven]
    when: always
  script:
    - sh kata check . --format junit --out report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
