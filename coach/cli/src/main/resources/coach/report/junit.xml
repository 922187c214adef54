<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="Score: {{tally}}" tests="{{tests}}" failures="{{failures}}" errors="0" skipped="0">
    {{#cases}}
    <testcase classname="{{track}}" name="{{name}}" file="{{file}}">
      {{#failed}}
      <failure>{{text}}</failure>
      {{/failed}}
      {{^failed}}
      <system-out>{{text}}</system-out>
      {{/failed}}
    </testcase>
    {{/cases}}
    <system-out>{{notes}}</system-out>
  </testsuite>
</testsuites>
