<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="kata" tests="{{tests}}" failures="{{failures}}" errors="0" skipped="0">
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
    <system-out>Score: {{tally}}{{#notes}}&#10;{{.}}{{/notes}}</system-out>
  </testsuite>
</testsuites>
