@import org.lodestone.report.Numbers
@param org.lodestone.report.Report report
<section id="headlines">
<h2>Headline numbers</h2>
!{boolean published = report.headlines().stream().anyMatch(headline -> !headline.published().isEmpty());}
@if(published)
<p class="introduction">The published values were found on their authors' own data, so a difference need not be an error.</p>
@endif
<div class="scroll">
<table class="headlines">
<thead><tr><th></th><th>Measured</th><th>95 % interval</th><th>${published ? "Published" : ""}</th></tr></thead>
@for(int i = 0; i < report.shown().size(); i++)
!{var section = report.shown().get(i);}
@if(!section.headlines().isEmpty())
<tbody>
<tr class="group"><th colspan="4"><a href="#section-${i + 1}">${section.title()}</a> <small>${section.source()}</small></th></tr>
@for(var headline : section.headlines())
<tr>
<th scope="row">${headline.label()}@if(!headline.estimate().note().isEmpty())<span class="note">${headline.estimate().note()}</span>@endif</th>
<td class="${headline.estimate().isWithheld() ? "quiet" : "value"}">${Numbers.value(headline.estimate())}</td>
<td class="quiet">${Numbers.interval(headline.estimate())}</td>
<td>${headline.published()}</td>
</tr>
@endfor
</tbody>
@endif
@endfor
</table>
</div>
</section>
